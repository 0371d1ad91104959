//! The section `people` of `animation.ron`: the figures' poses, and the gestures made of them.

use serde::Deserialize;

use super::catalogue::Catalogue;
use super::easing::Easing;
use super::error::Flaw;
use super::overlay::{leaves, section};
use super::values::{Name, Seconds, Share, UpTo, Within};

section! {
    pub struct People {
        breath: Seconds,
        breath_depth: UpTo<10>,
        blink: Seconds,
        blink_every: Seconds,
        fidget_every: Seconds,
        restless_after: Seconds,
        shade: Share,
        gestures: Gestures,
        poses: Poses,
    }
}

section! {
    pub struct Gestures {
        rest: Routine,
        choose: Routine,
        deal: Routine,
        lift: Routine,
        play: Routine,
        wind_up: Routine,
        slap: Routine,
        reach: Routine,
        rake: Routine,
        shout: Routine,
        point_left: Routine,
        point_right: Routine,
        point_near: Routine,
        greet: Routine,
        wave: Routine,
        nod: Routine,
        laugh: Routine,
        gloat: Routine,
        cheer: Routine,
        wince: Routine,
        gasp: Routine,
        sulk: Routine,
        shrug: Routine,
        think: Routine,
        peek: Routine,
        sip: Routine,
        drum: Routine,
    }
}

section! {
    /// What a figure does in one gesture.
    pub struct Routine {
        face: Mood,
        keys: Vec<Keyframe>,
    }
}

/// A pose, how it is reached and how long it is held.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keyframe {
    pub pose: Name,
    pub seconds: Seconds,
    #[serde(default = "gently")]
    pub easing: Easing,
    #[serde(default)]
    pub hold: Seconds,
}

fn gently() -> Easing {
    Easing::SineInOut
}

section! {
    /// The poses of each seat. The right seat mirrors those of the left, which are `side`.
    pub struct Poses {
        far: Catalogue<Stance>,
        side: Catalogue<Stance>,
        near: Catalogue<Stance>,
    }
}

section! {
    /// One pose, in the units of a face's drawing.
    pub struct Stance {
        lean: Within<90>,
        shift: Point,
        tilt: Within<90>,
        nod: Within<60>,
        aim: Share,
        cards_arm: ArmStance,
        free_arm: ArmStance,
    }
}

section! {
    pub struct ArmStance {
        elbow: Point,
        wrist: Point,
        hand: HandShape,
        turn: Within<180>,
    }
}

/// Across and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Point(pub Within<600>, pub Within<600>);

/// A hand of `assets/figures/rig.svg`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum HandShape {
    #[default]
    Rest,
    Cards,
    Pinch,
    Flat,
    Point,
    Fist,
    Open,
    Glass,
    Chin,
}

impl HandShape {
    pub const ALL: [Self; 9] = [
        Self::Rest,
        Self::Cards,
        Self::Pinch,
        Self::Flat,
        Self::Point,
        Self::Fist,
        Self::Open,
        Self::Glass,
        Self::Chin,
    ];
}

/// An expression that every file of `assets/faces` has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Sorry,
    Startled,
    Thinking,
    Smug,
    Shout,
    Blink,
}

impl Mood {
    pub const ALL: [Self; 8] = [
        Self::Calm,
        Self::Glad,
        Self::Sorry,
        Self::Startled,
        Self::Thinking,
        Self::Smug,
        Self::Shout,
        Self::Blink,
    ];
}

leaves!(HandShape, Mood);
leaves!(Point => |point: &Point| format!("({}, {})", point.0.0, point.1.0));
leaves!(Vec<Keyframe> => |keys: &[Keyframe]| {
    let key = |key: &Keyframe| format!("{} {}+{}", &*key.pose, key.seconds.0, key.hold.0);
    keys.iter().map(key).collect::<Vec<_>>().join(", ")
});

/// Each of the config's gestures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all(serialize = "snake_case"))]
pub enum Gesture {
    Rest,
    Choose,
    Deal,
    Lift,
    Play,
    WindUp,
    Slap,
    Reach,
    Rake,
    Shout,
    PointLeft,
    PointRight,
    PointNear,
    Greet,
    Wave,
    Nod,
    Laugh,
    Gloat,
    Cheer,
    Wince,
    Gasp,
    Sulk,
    Shrug,
    Think,
    Peek,
    Sip,
    Drum,
}

impl Gesture {
    pub const ALL: [Self; 27] = [
        Self::Rest,
        Self::Choose,
        Self::Deal,
        Self::Lift,
        Self::Play,
        Self::WindUp,
        Self::Slap,
        Self::Reach,
        Self::Rake,
        Self::Shout,
        Self::PointLeft,
        Self::PointRight,
        Self::PointNear,
        Self::Greet,
        Self::Wave,
        Self::Nod,
        Self::Laugh,
        Self::Gloat,
        Self::Cheer,
        Self::Wince,
        Self::Gasp,
        Self::Sulk,
        Self::Shrug,
        Self::Think,
        Self::Peek,
        Self::Sip,
        Self::Drum,
    ];
}

impl Gestures {
    pub fn get(&self, gesture: Gesture) -> &Routine {
        match gesture {
            Gesture::Rest => &self.rest,
            Gesture::Choose => &self.choose,
            Gesture::Deal => &self.deal,
            Gesture::Lift => &self.lift,
            Gesture::Play => &self.play,
            Gesture::WindUp => &self.wind_up,
            Gesture::Slap => &self.slap,
            Gesture::Reach => &self.reach,
            Gesture::Rake => &self.rake,
            Gesture::Shout => &self.shout,
            Gesture::PointLeft => &self.point_left,
            Gesture::PointRight => &self.point_right,
            Gesture::PointNear => &self.point_near,
            Gesture::Greet => &self.greet,
            Gesture::Wave => &self.wave,
            Gesture::Nod => &self.nod,
            Gesture::Laugh => &self.laugh,
            Gesture::Gloat => &self.gloat,
            Gesture::Cheer => &self.cheer,
            Gesture::Wince => &self.wince,
            Gesture::Gasp => &self.gasp,
            Gesture::Sulk => &self.sulk,
            Gesture::Shrug => &self.shrug,
            Gesture::Think => &self.think,
            Gesture::Peek => &self.peek,
            Gesture::Sip => &self.sip,
            Gesture::Drum => &self.drum,
        }
    }
}

impl People {
    /// A gesture may leave out a seat, but a pose that no seat has is a slip of the pen.
    pub(super) fn check(&self) -> Result<(), Flaw> {
        let Poses { far, side, near } = &self.poses;
        let keys = Gesture::ALL.into_iter().flat_map(|gesture| &self.gestures.get(gesture).keys);
        for Keyframe { pose, .. } in keys {
            let is_known = [far, side, near].iter().any(|poses| poses.get(pose).is_some());
            if !is_known {
                return Err(Flaw::at_name(pose, format!("there is no pose {:?}", pose.as_str())));
            }
        }
        Ok(())
    }
}
