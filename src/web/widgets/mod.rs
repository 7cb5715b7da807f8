//! Small components that several screens use.
//!
//! Each module holds one widget or a small family, and all are exported from here. Most draw only
//! their properties, and many build on [`Button`]. The exception is [`NoticeBoard`], which wraps
//! the page and keeps the messages that any component sends through a [`Notifier`].

mod button;
mod choices;
mod confetti;
mod copy;
mod countdown;
mod dialog;
mod files;
mod headings;
mod help_question;
mod notices;
mod pad;
mod par;
mod pictures;
mod rules;
mod share;
mod stat;
mod text_area;

pub use self::{
    button::{Button, Card},
    choices::{Choice, SoundChoice, TrapRuleChoice},
    confetti::confetti,
    copy::{CopyButton, CopyProgramInput},
    countdown::Countdown,
    dialog::Dialog,
    files::{FileButton, download, download_backup, open_files},
    headings::{GAME_NAME, Heading, MessageScreen, NameField, TopBar},
    help_question::HelpQuestion,
    notices::{NoticeBoard, Notifier, use_notifier},
    pad::Pad,
    par::ParLine,
    pictures::{Crown, Icon, Sprite, Stars, direction_class, sprite_of},
    rules::Rules,
    share::{Offer, Share, link_field},
    stat::Stat,
    text_area::{TextArea, TextInput},
};
