//! Links, files and the library of past games.

mod andstatus;
mod backup;
mod calendar;
mod daily;
mod damaged_backup;
mod encodings;
mod files;
mod fixtures;
mod game_text;
mod import;
mod link;
mod older_replay;
mod original_save;
mod replay_link;
mod rpl1;
mod samples;
mod snippets;
mod statistics;
mod summary;
mod surroundings;
mod tile_values;
mod verse;
