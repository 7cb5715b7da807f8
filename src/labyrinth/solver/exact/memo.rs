//! What the search has learnt about positions, in a table of bounded size.

const BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
/// 64 MB.
const MAX_BUCKETS: usize = 1 << 20;

/// "From this position with this score, no route ends above `score + gain`."
#[derive(Clone, Copy, Default)]
pub struct Lesson {
    /// The hash of the position and of the part of the tail that mattered.
    pub check: u64,
    pub score: i32,
    pub gain: i16,
    /// How many segments of the tail mattered.
    pub segments: u16,
}

/// One cache line, newest lesson first.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Lesson; BUCKET]);

pub struct Memo {
    buckets: Vec<Bucket>,
    stored: usize,
}

impl Memo {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], stored: 0 }
    }

    /// The lessons that may be about the position with this hash, whatever its tail.
    pub fn candidates(&self, position: u64) -> &[Lesson; BUCKET] {
        &self.buckets[position as usize & (self.buckets.len() - 1)].0
    }

    pub fn store(&mut self, position: u64, lesson: Lesson) {
        if self.stored > self.buckets.len() * 2 && self.buckets.len() < MAX_BUCKETS {
            // Each lesson is now in both buckets it could belong to; the wrong copy ages out.
            self.buckets.extend_from_within(..);
        }
        let index = position as usize & (self.buckets.len() - 1);
        let lessons = &mut self.buckets[index].0;
        let outdated = lessons.iter().position(|old| old.check == lesson.check);
        self.stored = self.stored.saturating_add(outdated.is_none().into());
        lessons.copy_within(..outdated.unwrap_or(BUCKET - 1), 1);
        lessons[0] = lesson;
    }
}
