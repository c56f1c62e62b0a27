ringside_library(configure WIDGETS
    SOURCES catalogue_browser.cpp config_document.cpp config_document.h config_form.cpp configure_page.cpp
            configure_page.h draft.cpp estimate_card.cpp form_binder.cpp knob_editor.cpp map_editor.cpp
            problem_list.cpp starter_dialog.cpp yaml_view.cpp
    PUBLIC ringside_kit ringside_editing)
set_target_properties(ringside_configure PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/forms)
