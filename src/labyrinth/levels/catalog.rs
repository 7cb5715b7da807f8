use super::{Chapter, level};

pub static CHAPTERS: [Chapter; 9] = [
    Chapter {
        name: "Detours",
        idea: "A coin is worth ten steps, so some detours pay and some do not.",
        levels: &[
            level!(
                "first-steps",
                "First steps",
                1010,
                Lesson("Reach the flag. A coin earns 10 points and a step costs 1.")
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
            level!(
                "empty-pockets",
                "Empty pockets",
                1014,
                Lesson("A trap takes half of the coins that you hold.")
            ),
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
                Lesson("A trap springs only once, and then it is gone.")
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
                Lesson("Your coins are your tail. Turn back and you bite off all but one.")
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
                Lesson("Crossing your tail bites it, but following its very tip is safe.")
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
                Lesson("A drill opens three walls. Pick it up, then walk into one.")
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
                Lesson("The outer wall can be drilled like any other.")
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
    Chapter {
        name: "Sacrifices",
        idea: "The best route is not always the one that loses nothing.",
        levels: &[
            level!(
                "temple",
                "Temple",
                1034,
                "One coin clears both traps, and the roof comes before the columns."
            ),
            level!(
                "butterfly",
                "Butterfly",
                1045,
                "The nearest coins can wait, and the second wing is worth the tip of your tail."
            ),
            level!(
                "bell",
                "Bell",
                1030,
                "Pay the trap on your first time round, and do not leave just yet."
            ),
            level!(
                "chain",
                "Chain",
                1042,
                "Spring one trap for nothing and the other for a coin, then come round again."
            ),
        ],
    },
    Chapter {
        name: "Deep cuts",
        idea: "The drills lie behind traps, so the holes must earn back the toll.",
        levels: &[
            level!(
                "trident",
                "Trident",
                1036,
                "Of the three prongs the middle one comes first, though it costs a coin."
            ),
            level!(
                "citadel",
                "Citadel",
                1050,
                "Pay at one gate only: the holes that take you across can bring you back."
            ),
            level!(
                "scarab",
                "Scarab",
                1040,
                "Pay one trap, leave the bottom row until you have drills, and let one coin go."
            ),
            level!(
                "cathedral",
                "Cathedral",
                1032,
                "The drills are worth two coins, and the spire can wait until you have them."
            ),
        ],
    },
];
