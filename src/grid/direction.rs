//! The four directions, and their letters in a written route.

/// One of the four ways a snake can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// North is up, towards row 0.
    North,
    /// East is to the right.
    East,
    /// South is down.
    South,
    /// West is to the left, towards column 0.
    West,
}

impl Direction {
    /// This lists the directions clockwise from north. Links and seeds depend on this order.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        self.right().right()
    }

    pub(crate) fn left(self) -> Self {
        self.opposite().right()
    }

    /// Returns the change in column and row. Rows count downwards.
    pub(crate) fn offset(self) -> (i16, i16) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// Returns this direction's letter in a written route. West is `O`, for the Italian *ovest*.
    pub fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'O',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'N' => Some(Self::North),
            'E' => Some(Self::East),
            'S' => Some(Self::South),
            'O' | 'W' => Some(Self::West),
            _ => None,
        }
    }

    /// Returns the direction's English name, for error messages.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }
}
