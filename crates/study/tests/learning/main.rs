mod path;
mod puzzles;
mod stages;
