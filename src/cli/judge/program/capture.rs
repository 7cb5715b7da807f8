//! A capture collects what comes down a pipe, up to a limit.

use std::{
    io::{self, Read, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};

pub struct Capture {
    received: SharedBytes,
    limit: usize,
    /// This thread is never joined, because a stray process can keep the pipe open for ever.
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(pipe: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let received = SharedBytes::default();
        let mut sink = received.clone();
        let reader = thread::Builder::new().spawn(move || {
            io::copy(&mut pipe.take(limit as u64 + 1), &mut sink).ok();
        })?;
        Ok(Self { received, limit, reader })
    }

    pub fn has_overflowed(&self) -> bool {
        self.received.lock().len() > self.limit
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    /// Returns the text received so far, without a last line that the limit cut short.
    pub fn text(&self) -> String {
        let bytes = self.received.lock();
        let last_line_end = bytes.iter().rposition(|&byte| byte == b'\n');
        let end = last_line_end.filter(|_| bytes.len() > self.limit).unwrap_or(bytes.len());
        encoding_rs::UTF_8.decode(&bytes[..end]).0.into_owned()
    }
}

#[derive(Clone, Default)]
struct SharedBytes(Arc<Mutex<Vec<u8>>>);

impl SharedBytes {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
