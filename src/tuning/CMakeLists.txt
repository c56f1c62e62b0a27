ringside_folders(search config analysis history tables session remote import editing charts commands pages)
