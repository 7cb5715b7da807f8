mod generators;
mod levels;
