//! Enums, trait objects, unwinding, atomics and an async function.

use std::sync::atomic::{AtomicU64, Ordering};

pub enum Token {
    Number(u128),
    Word(String),
    End,
}

pub static SEEN: AtomicU64 = AtomicU64::new(0);

pub fn weigh(tokens: Vec<Token>, measure: &dyn Fn(&str) -> f64) -> f64 {
    SEEN.fetch_add(1, Ordering::AcqRel);
    let weight = |token| match token {
        Token::Number(number) => (number * 3) as f64,
        Token::Word(word) => measure(&word),
        Token::End => panic!("no weight"),
    };
    tokens.into_iter().map(weight).sum()
}

pub fn later(bytes: Box<[u8]>) -> Box<dyn Future<Output = u8>> {
    Box::new(async move { std::future::ready(bytes[0]).await })
}
