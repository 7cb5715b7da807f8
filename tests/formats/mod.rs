mod links;
mod map_forms;
mod map_text;
