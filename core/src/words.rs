//! Text that a student reads, in English and in Simplified Chinese.

#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    En,
    Zh,
}

#[derive(Clone, Debug, Default)]
pub struct Words {
    pub en: String,
    pub zh: String,
}

/// Words that are fixed when the binary is built.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub en: &'static str,
    pub zh: &'static str,
}

/// Formats a text and its translation, so that neither can be written without the other.
macro_rules! words {
    ($en:literal, $zh:literal) => {
        $crate::words::Words { en: format!($en), zh: format!($zh) }
    };
}
pub(crate) use words;

impl Words {
    /// Adds a sentence.
    pub fn then(self, next: Words) -> Words {
        Words { en: format!("{} {}", self.en, next.en), zh: self.zh + &next.zh }
    }

    /// Adds text that brings its own punctuation or spacing.
    pub fn and(self, next: Words) -> Words {
        Words { en: self.en + &next.en, zh: self.zh + &next.zh }
    }

    pub fn said_in(self, locale: Locale) -> String {
        if locale == Locale::Zh { self.zh } else { self.en }
    }
}

/// Text that is the same in both.
impl From<String> for Words {
    fn from(text: String) -> Self {
        Words { en: text.clone(), zh: text }
    }
}

impl From<Phrase> for Words {
    fn from(Phrase { en, zh }: Phrase) -> Self {
        Words { en: en.into(), zh: zh.into() }
    }
}
