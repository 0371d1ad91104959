//! A figure that is put together from the parts of `kit.svg`.

use std::fmt::Debug;

use serde::Deserialize;

use super::colour::Colour;

const KIT: &str = include_str!("kit.svg");

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Hair {
    Bald,
    Short,
    Curly,
    Long,
    Bun,
    Braids,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Beard {
    Stubble,
    Moustache,
    Goatee,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Hat {
    Tarboosh,
    Taguia,
    Turban,
    Scarf,
    Cap,
    Straw,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Glasses {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Clothes {
    Djellaba,
    Caftan,
    Shirt,
    Jacket,
    Jumper,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    skin: Colour,
    hair: Hair,
    hair_colour: Colour,
    beard: Option<Beard>,
    hat: Option<Hat>,
    hat_colour: Colour,
    glasses: Option<Glasses>,
    wrinkles: bool,
    earrings: bool,
    clothes: Clothes,
    colour: Colour,
    trim: Colour,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            skin: Colour::hex(0xD09666),
            hair: Hair::Short,
            hair_colour: Colour::hex(0x221619),
            beard: None,
            hat: None,
            hat_colour: Colour::hex(0xC8252A),
            glasses: None,
            wrinkles: false,
            earrings: false,
            clothes: Clothes::Djellaba,
            colour: Colour::hex(0xF3E9D0),
            trim: Colour::hex(0xDCAB3C),
        }
    }
}

impl Look {
    /// For someone of whom only an id is known. Each id has clothes of its own colour.
    pub fn of_id(id: &str) -> Self {
        let number = id
            .bytes()
            .fold(0_u32, |number, byte| number.wrapping_mul(0x9E37_79B1) ^ u32::from(byte));
        let colour =
            Colour::hex(number.wrapping_mul(0x9E37_79B1) >> 8).mixed(Colour::hex(0x706A66), 0.35);
        Self { colour, clothes: Clothes::Jumper, ..Self::default() }
    }

    /// A drawing like those of `assets/faces`. `gender` is the value of its attribute, if any.
    pub fn drawing(&self, gender: Option<&str>) -> String {
        let hides_hair = matches!(self.hat, Some(Hat::Turban | Hat::Scarf));
        let hair = (!hides_hair).then(|| part("hair", self.hair));
        let hat = self.hat.map(|hat| part("hat", hat));
        let behind = [&hair, &hat].map(|id| id.as_ref().map(|id| format!("{id}-behind")));
        let head = [
            Some("face".to_owned()),
            self.wrinkles.then(|| "wrinkles".to_owned()),
            self.beard.map(|beard| part("beard", beard)),
            hair,
            hat,
            self.glasses.map(|glasses| part("glasses", glasses)),
            self.earrings.then(|| "earrings".to_owned()),
        ];
        let groups = [
            "<rect id='ground' width='200' height='200' fill='#8fb4ad'/>".to_owned(),
            group("behind", behind),
            group("body", [Some(part("clothes", self.clothes))]),
            group("head", head),
        ];
        let gender = gender.map(|gender| format!(" data-gender='{gender}'")).unwrap_or_default();
        let arms = "data-skin='{skin}' data-skin-shade='{skin_shade}' data-sleeve='{clothes}' \
            data-sleeve-shade='{clothes_shade}' data-cuff='{trim}'";
        let drawing = KIT.replacen("<svg", &format!("<svg {arms}{gender}"), 1);
        self.coloured(drawing.replacen("</defs>", &format!("{}</defs>", groups.concat()), 1))
    }

    fn coloured(&self, mut drawing: String) -> String {
        for (name, colour) in [
            ("{skin}", self.skin),
            ("{skin_shade}", self.skin.shaded()),
            ("{lips}", self.skin.mixed(Colour::hex(0xA84A44), 0.6)),
            ("{hair}", self.hair_colour),
            ("{clothes}", self.colour),
            ("{clothes_shade}", self.colour.shaded()),
            ("{trim}", self.trim),
            ("{hat}", self.hat_colour),
            ("{hat_shade}", self.hat_colour.shaded()),
        ] {
            drawing = drawing.replace(name, &colour.to_string());
        }
        drawing
    }
}

/// The id of a part in the kit.
fn part(kind: &str, choice: impl Debug) -> String {
    format!("{kind}-{choice:?}").to_lowercase()
}

fn group<const N: usize>(id: &str, parts: [Option<String>; N]) -> String {
    let uses: String =
        parts.into_iter().flatten().map(|part| format!("<use href='#{part}'/>")).collect();
    format!("<g id='{id}'>{uses}</g>")
}
