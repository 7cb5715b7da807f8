use super::{Chapter, level};

pub static CHAPTERS: [Chapter; 7] = [
    Chapter {
        name: "Detours",
        idea: "A coin is worth ten steps, so some detours pay and some do not.",
        levels: &[
            level!(
                "first-steps",
                "First steps",
                1010,
                "Each step costs 1 point and each coin earns 10."
            ),
            level!(
                "scenic-route",
                "Scenic route",
                1020,
                "The straight road is the shortest, and the poorest."
            ),
            level!(
                "two-towers",
                "Two towers",
                1004,
                "Count the extra steps: a long climb needs more than one coin."
            ),
            level!(
                "orchard",
                "Orchard",
                1038,
                "One sweep gathers all but one coin, and that one is not worth the walk."
            ),
        ],
    },
    Chapter {
        name: "Traps",
        idea: "A trap takes half your coins, so meet it while you have few.",
        levels: &[
            level!("empty-pockets", "Empty pockets", 1014, "Half of nothing is nothing."),
            level!(
                "worth-the-toll",
                "Worth the toll",
                1012,
                "A trap is cheap when you are poor and dear when you are rich."
            ),
            level!(
                "clear-the-way",
                "Clear the way",
                1027,
                "A trap springs only once, and you choose when."
            ),
            level!(
                "minefield",
                "Minefield",
                1012,
                "Spring the traps you need before your first coin, and avoid the rest."
            ),
        ],
    },
    Chapter {
        name: "Dead ends",
        idea: "Turning back is free with one coin or none, and costly after that.",
        levels: &[
            level!(
                "fools-gold",
                "Fool's gold",
                1016,
                "Turn back with more than one coin and you keep only one."
            ),
            level!(
                "one-for-free",
                "One for free",
                1010,
                "Only one dead end can pay, and only before any other coin."
            ),
            level!(
                "far-side",
                "Far side",
                1022,
                "The coin in the dead end comes first, however far off it lies."
            ),
            level!(
                "crossroads",
                "Crossroads",
                1054,
                "Make your one turn back early, then keep moving forwards."
            ),
        ],
    },
    Chapter {
        name: "Loops",
        idea: "A loop turns you round, if it is longer than your tail.",
        levels: &[
            level!(
                "roundabout",
                "Roundabout",
                1020,
                "A loop of four cells has just enough room for three coins."
            ),
            level!(
                "small-first",
                "Small first",
                1029,
                "Your tail only grows, so think which loop it will outgrow first."
            ),
            level!(
                "tight-fit",
                "Tight fit",
                1078,
                "A loop of eight cells holds seven coins, so save some for later."
            ),
            level!(
                "three-rings",
                "Three rings",
                1050,
                "You will not fit round all three, so choose which ring to leave."
            ),
        ],
    },
    Chapter {
        name: "Drills",
        idea: "Each drill opens one wall, so spend them where they earn the most.",
        levels: &[
            level!(
                "break-in",
                "Break in",
                1024,
                "Three drills open three walls: keep one for the way out."
            ),
            level!(
                "two-vaults",
                "Two vaults",
                1040,
                "The hole you came in by can also be the way out."
            ),
            level!(
                "outside-edge",
                "Outside edge",
                1026,
                "The outer wall can be drilled like any other."
            ),
            level!(
                "chain-reaction",
                "Chain reaction",
                1034,
                "Spending a drill to reach more drills is a good trade."
            ),
        ],
    },
    Chapter {
        name: "Combinations",
        idea: "Two ideas at a time, where the order matters as much as the route.",
        levels: &[
            level!(
                "back-door",
                "Back door",
                1038,
                "A dead end is only a dead end until you drill it."
            ),
            level!(
                "groundwork",
                "Groundwork",
                1022,
                "Do everything that needs a short tail before you grow a long one."
            ),
            level!("teeth", "Teeth", 1050, "One hole joins two dead ends into a way through."),
            level!(
                "small-sacrifice",
                "Small sacrifice",
                1014,
                "Losing the tip of your tail can be a price worth paying."
            ),
        ],
    },
    Chapter {
        name: "Mastery",
        idea: "Plan the whole route before you make the first move.",
        levels: &[
            level!(
                "four-rooms",
                "Four rooms",
                1028,
                "Not every trap can be free, but it can still be cheap."
            ),
            level!(
                "keyholes",
                "Keyholes",
                1050,
                "Go round the rings while you still fit; the cellar can wait."
            ),
            level!(
                "crown",
                "Crown",
                1054,
                "The middle jewel lies in a dead end, unless you come from the side."
            ),
            level!(
                "windmill",
                "Windmill",
                1042,
                "Small sails before large, even if a trap takes a little on the way."
            ),
        ],
    },
];
