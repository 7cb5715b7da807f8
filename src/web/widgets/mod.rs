//! Small components that several screens use.

mod button;
mod choices;
mod confetti;
mod countdown;
mod dialog;
mod forms;
mod frame;
mod loaded;
mod notices;
mod pad;
mod pictures;
mod rules;
mod stat;

pub use self::{
    button::{Button, Card},
    choices::{Choice, ModeChoice, SoundChoice, TrapRuleChoice},
    confetti::confetti,
    countdown::Countdown,
    dialog::Dialog,
    forms::{
        copy::CopyButton,
        files::{FileButton, download, open_file},
        share::{Offer, Share, link_field},
        text_area::{TextArea, TextInput},
    },
    frame::{GAME_NAME, Heading, MessageScreen, TopBar},
    loaded::Loaded,
    notices::{NoticeBoard, Notifier, use_notifier},
    pad::Pad,
    pictures::{Icon, Sprite, Stars, direction_class, sprite_of},
    rules::Rules,
    stat::Stat,
};
