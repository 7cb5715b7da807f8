use yew::prelude::*;

use crate::{
    saves::{Imported, MAX_BACKUP_BYTES},
    web::{
        platform::{Day, files, saves},
        widgets::{Button, count, file_button, group, notify, paragraph},
    },
};

pub fn backup(on_imported: Callback<()>) -> Html {
    let export =
        |()| files::download(&format!("snake-labyrinth-{}.json", Day::today()), &saves().export());
    let import = on_imported.reform(|file: String| {
        notify(match saves().import(&file) {
            Ok(Imported { merged, set_aside: 0 }) => format!("Imported {}.", count(merged, "item")),
            Ok(Imported { merged, set_aside }) => {
                format!(
                    "Imported {}, and set aside {set_aside} that this version cannot read.",
                    count(merged, "item")
                )
            }
            Err(error) => error.to_string(),
        });
    });
    let on_file =
        Callback::from(move |file| files::read_text(file, MAX_BACKUP_BYTES, import.clone()));
    let parts = vec![
        paragraph("quiet", "Your progress and maps are kept in this browser."),
        Button::new("Export", export.into()).icon("download").html(),
        file_button("Import", on_file),
    ];
    group("backup", parts)
}
