//! The catalog lists the chapters and their levels in order, each level with its par and its kind
//! of tip.

use super::{Chapter, level};

pub static CHAPTERS: [Chapter; 9] = [
    Chapter {
        slug: "detours",
        levels: &[
            level!("first-steps", 1010, Lesson),
            level!("scenic-route", 1020, Insight),
            level!("two-towers", 1004, Insight),
            level!("orchard", 1038, Insight),
        ],
    },
    Chapter {
        slug: "traps",
        levels: &[
            level!("empty-pockets", 1014, Lesson),
            level!("worth-the-toll", 1012, Insight),
            level!("clear-the-way", 1027, Lesson),
            level!("minefield", 1012, Insight),
        ],
    },
    Chapter {
        slug: "dead-ends",
        levels: &[
            level!("fools-gold", 1016, Lesson),
            level!("one-for-free", 1010, Insight),
            level!("far-side", 1022, Insight),
            level!("crossroads", 1054, Insight),
        ],
    },
    Chapter {
        slug: "loops",
        levels: &[
            level!("roundabout", 1020, Lesson),
            level!("small-first", 1029, Insight),
            level!("tight-fit", 1078, Insight),
            level!("three-rings", 1050, Insight),
        ],
    },
    Chapter {
        slug: "drills",
        levels: &[
            level!("break-in", 1024, Lesson),
            level!("two-vaults", 1040, Insight),
            level!("outside-edge", 1026, Lesson),
            level!("chain-reaction", 1034, Insight),
        ],
    },
    Chapter {
        slug: "combinations",
        levels: &[
            level!("back-door", 1038, Insight),
            level!("groundwork", 1022, Insight),
            level!("teeth", 1050, Insight),
            level!("small-sacrifice", 1014, Insight),
        ],
    },
    Chapter {
        slug: "mastery",
        levels: &[
            level!("four-rooms", 1028, Insight),
            level!("keyholes", 1050, Insight),
            level!("crown", 1054, Insight),
            level!("windmill", 1042, Insight),
        ],
    },
    Chapter {
        slug: "sacrifices",
        levels: &[
            level!("temple", 1034, Insight),
            level!("butterfly", 1045, Insight),
            level!("bell", 1030, Insight),
            level!("chain", 1042, Insight),
        ],
    },
    Chapter {
        slug: "deep-cuts",
        levels: &[
            level!("trident", 1036, Insight),
            level!("citadel", 1050, Insight),
            level!("scarab", 1040, Insight),
            level!("cathedral", 1032, Insight),
        ],
    },
];
