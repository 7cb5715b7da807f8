mod commands;
#[cfg(unix)]
mod judge;
