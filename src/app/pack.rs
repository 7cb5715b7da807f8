//! This module has the screen that lists a pack's levels, and reads the packs that the player kept.

use super::{
    Context, Screen, address,
    address::{Address, PackLink},
    best_route::Par,
    jobs::task,
    own_maps, ratings,
    ratings::Rater,
};
use crate::{formats::checksum::crc32, saves::KeptPack};

#[derive(Clone, Debug)]
pub struct PackList {
    pub link: PackLink,
    /// The par and the stars of each map.
    pub pars_and_stars: Vec<(Par, u8)>,
    pub is_kept: bool,
    pub rater: Rater,
    id: String,
    /// If the player is trying out a pack of their own, this is its id.
    own_id: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Keep(bool),
    Rate(task::Action),
}

pub fn kept(context: &Context) -> Vec<PackLink> {
    let read = |id: String| {
        let KeptPack { link } = context.saves.load(&id)?;
        match Address::parse(&link, context.today) {
            Address::Pack(link) => Some(link),
            _ => None,
        }
    };
    context.saves.ids::<KeptPack>().into_iter().filter_map(read).collect()
}

impl PackList {
    pub fn open(link: PackLink, context: &Context) -> Self {
        let id = format!("{:08x}", crc32(link.pack.to_string().as_bytes()));
        let own_id = own_maps::id_of_pack(&link.pack, context.saves);
        let rater = Rater::default();
        let mut list = Self { link, pars_and_stars: Vec::new(), is_kept: false, rater, id, own_id };
        list.refresh(context);
        list
    }

    /// Returns the address that Back leads to.
    pub fn back(&self) -> String {
        match &self.own_id {
            Some(id) => address::packs(Some(id)),
            None if self.is_kept => address::LEVELS.to_owned(),
            None => address::HOME.to_owned(),
        }
    }

    /// Returns the index of the first map that the player has not got out of, unless it has no
    /// route.
    pub fn first_unfinished(&self) -> Option<usize> {
        self.pars_and_stars.iter().position(|&(par, stars)| stars == 0 && par != Par::NoRoute)
    }
}

impl Screen for PackList {
    type Action = Action;
    type Event = ();

    fn apply(&mut self, action: Action, context: &Context) -> Vec<()> {
        let saves = context.saves;
        match action {
            Action::Keep(true) => {
                saves.save(&self.id, &KeptPack { link: self.link.fragment.to_string() })
            }
            Action::Keep(false) => saves.delete::<KeptPack>(&self.id),
            Action::Rate(action) => self.rater.apply(action, saves),
        }
        self.refresh(context)
    }

    fn refresh(&mut self, &Context { saves, .. }: &Context) -> Vec<()> {
        let puzzles = || self.link.pack.maps().iter().map(|map| &map.puzzle);
        self.pars_and_stars =
            puzzles().map(|puzzle| ratings::par_and_stars(puzzle, saves)).collect();
        let unrated =
            puzzles().zip(&self.pars_and_stars).find(|(_, (par, _))| *par == Par::Searching);
        self.rater.turn_to(unrated.map(|(puzzle, _)| puzzle), saves);
        self.is_kept = saves.load::<KeptPack>(&self.id).is_some();
        Vec::new()
    }
}
