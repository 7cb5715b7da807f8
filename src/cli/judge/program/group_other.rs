//! Without Unix's process groups only the program itself is ended. It shares the console, so Ctrl-C
//! reaches it unaided.

use std::{
    io,
    process::{Child, Command, ExitStatus},
};

pub struct Supervisor;

pub struct Group(Child);

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Group> {
        command.spawn().map(Group)
    }
}

impl Group {
    pub fn leader(&mut self) -> &mut Child {
        &mut self.0
    }

    pub fn should_end(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }

    pub fn end(mut self) -> io::Result<ExitStatus> {
        self.0.kill().ok();
        self.0.wait()
    }
}
