//! The memory of a hash table that doubles as it fills, and then pushes old values out.

const FIRST_SLOTS: usize = 1 << 6;
/// From this size on, the cache reserves all the room that it may ever need, untouched until it is
/// used. WebAssembly never gives memory back, so further copies would each stay.
const LARGEST_COPIED_BYTES: usize = 2 << 20;

pub struct Cache<T> {
    slots: Vec<T>,
    most_slots: usize,
}

impl<T: Copy + Default> Cache<T> {
    pub fn new(most_bytes: usize) -> Self {
        let most_slots = 1 << (most_bytes / size_of::<T>()).ilog2();
        Self { slots: vec![T::default(); FIRST_SLOTS], most_slots }
    }

    pub fn get(&self, hash: u64) -> &T {
        &self.slots[hash as usize & (self.slots.len() - 1)]
    }

    pub fn get_mut(&mut self, hash: u64) -> &mut T {
        let index = hash as usize & (self.slots.len() - 1);
        &mut self.slots[index]
    }

    /// Doubles the cache if it has fewer slots than `wanted` and may still grow. Each value is then
    /// in both slots that it could belong to, and the wrong copy gets pushed out.
    pub fn grow_towards(&mut self, wanted: usize) {
        if self.slots.len() < wanted.min(self.most_slots) {
            if size_of_val(&self.slots[..]) >= LARGEST_COPIED_BYTES {
                self.slots.reserve_exact(self.most_slots - self.slots.len());
            }
            self.slots.extend_from_within(..);
        }
    }
}
