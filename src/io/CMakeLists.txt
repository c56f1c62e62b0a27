ringside_folders(layers diagnosis live charts commands pages)
