ringside_folders(kit hosts start viewing shell)
