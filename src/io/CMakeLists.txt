ringside_folders(trace layers diagnosis live charts commands pages)
