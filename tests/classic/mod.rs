mod autopilot;
mod rules;
