ringside_folders(search config analysis tables session remote import editing charts commands pages)
