//! Short tunes from an oscillator, and vibration where the device has it.

use std::cell::OnceCell;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{device::has, saves, window};
use crate::app::cues::{self, Cue};

const SILENCE: f32 = 0.001;

struct Tune {
    /// The notes are in hertz, and are played one after another.
    notes: &'static [f32],
    seconds_each: f64,
    wave: OscillatorType,
    volume: f32,
    vibration_ms: u32,
}

thread_local! {
    static AUDIO: OnceCell<Result<AudioContext, JsValue>> = const { OnceCell::new() };
}

/// Resumes the audio whenever a touch ends, because iOS lets sound begin only at the end of a tap,
/// and a move is often a swipe.
pub fn start_on_any_tap() {
    let start = |_: &_| {
        if !cues::is_muted(&saves()) {
            audio().and_then(|audio| audio.resume()).ok();
        }
    };
    EventListener::new(&window(), "touchend", start).forget();
}

pub fn play(cue: Cue) {
    let tune = Tune::of(cue);
    sound(&tune).ok();
    let navigator = window().navigator();
    // Before the first tap a browser refuses to vibrate, with an error in its console.
    let is_allowed = has(&navigator, "vibrate")
        && has(&navigator, "userActivation")
        && navigator.user_activation().has_been_active();
    if is_allowed {
        navigator.vibrate_with_duration(tune.vibration_ms);
    }
}

impl Tune {
    fn of(cue: Cue) -> Self {
        use OscillatorType::{Sawtooth, Sine, Square, Triangle};
        let (notes, seconds_each, wave, volume, vibration_ms): (&[f32], _, _, _, _) = match cue {
            Cue::Gain => (&[988.0, 1319.0], 0.06, Sine, 0.16, 10),
            Cue::Loss => (&[233.0, 175.0, 131.0], 0.07, Sawtooth, 0.07, 80),
            Cue::Tool => (&[440.0, 587.0, 880.0], 0.05, Triangle, 0.16, 15),
            Cue::Drilling => (&[110.0, 139.0, 110.0, 147.0], 0.03, Square, 0.05, 35),
            Cue::Bump => (&[147.0], 0.06, Triangle, 0.2, 20),
            Cue::Finish => (&[523.0, 659.0, 784.0], 0.09, Triangle, 0.16, 30),
            Cue::Triumph => {
                (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0], 0.1, Triangle, 0.2, 150)
            }
        };
        Self { notes, seconds_each, wave, volume, vibration_ms }
    }
}

fn sound(tune: &Tune) -> Result<(), JsValue> {
    let is_first = AUDIO.with(|audio| audio.get().is_none());
    let audio = audio()?;
    // Notes would pile up while the audio is suspended, and all sound at once later.
    if audio.state() != AudioContextState::Running && !is_first {
        return audio.resume().map(drop);
    }
    for (nth, &hertz) in (0..).zip(tune.notes) {
        let begins = audio.current_time() + f64::from(nth) * tune.seconds_each;
        let ends = begins + 2.5 * tune.seconds_each;
        let voice = audio.create_oscillator()?;
        let loudness = audio.create_gain()?;
        voice.set_type(tune.wave);
        voice.frequency().set_value(hertz);
        loudness.gain().set_value_at_time(tune.volume, begins)?;
        loudness.gain().exponential_ramp_to_value_at_time(SILENCE, ends)?;
        voice.connect_with_audio_node(&loudness)?.connect_with_audio_node(&audio.destination())?;
        voice.start_with_when(begins)?;
        voice.stop_with_when(ends)?;
    }
    Ok(())
}

fn audio() -> Result<AudioContext, JsValue> {
    AUDIO.with(|audio| audio.get_or_init(AudioContext::new).clone())
}
