//! Holds every file of `static/languages` to the messages that the page asks for.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use proc_macro2::{TokenStream, TokenTree};
use snake_labyrinth::puzzles::{levels, levels::CHAPTERS};
use unic_langid::LanguageIdentifier;
use walkdir::WalkDir;

type Names = BTreeSet<String>;
/// Each message's id, and the values that it is given.
type Uses = BTreeMap<String, Names>;

/// What one message holds, without the messages that it refers to.
#[derive(Default)]
struct Message {
    placeholders: Names,
    references: Names,
    /// The keys of each choice in it.
    choices: Vec<Names>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                variants.iter().for_each(|variant| self.read(&variant.value));
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.to_owned(),
                });
                self.choices.push(keys.collect());
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.placeholders.insert(id.name.into())
            }
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.read_inline(argument))
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

/// All that is wrong with one language's text.
fn faults(code: &str, text: &str, uses: &Uses) -> Vec<String> {
    let resource = match parser::parse(text) {
        Ok(resource) => resource,
        Err((_, errors)) => return errors.iter().map(|error| format!("syntax: {error}")).collect(),
    };
    let (mut messages, mut faults) = (BTreeMap::new(), Vec::new());
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { continue };
        let mut message = Message::default();
        entry.value.iter().for_each(|value| message.read(value));
        if messages.insert(entry.id.name, message).is_some() {
            faults.push(format!("twice: {}", entry.id.name));
        }
    }

    let mut unused = BTreeSet::from_iter(messages.keys().copied());
    for (id, values) in uses {
        let (mut pending, mut placeholders) = (vec![id], Names::new());
        while let Some(id) = pending.pop() {
            unused.remove(id.as_str());
            match messages.get(id.as_str()) {
                Some(message) => {
                    placeholders.extend(message.placeholders.clone());
                    pending.extend(&message.references);
                }
                None => faults.push(format!("missing: {id}")),
            }
        }
        if placeholders != *values && messages.contains_key(id.as_str()) {
            faults.push(format!("placeholders: {id} has {placeholders:?} and is given {values:?}"));
        }
    }
    faults.extend(unused.iter().map(|id| format!("unused: {id}")));

    let forms = plural_forms(code);
    for (id, message) in &messages {
        if message.choices.iter().any(|keys| keys.contains("one") && !keys.is_superset(&forms)) {
            faults.push(format!("plural: {id} needs {forms:?}"));
        }
    }
    faults
}

/// Those that whole numbers take.
fn plural_forms(code: &str) -> Names {
    let language = code.parse::<LanguageIdentifier>().unwrap().language;
    let rules = PluralRules::create(
        LanguageIdentifier::from_parts(language, None, None, &[]),
        PluralRuleType::CARDINAL,
    )
    .unwrap();
    (0..200).map(|number| format!("{:?}", rules.select(number).unwrap()).to_lowercase()).collect()
}

fn find_uses(code: TokenStream, uses: &mut Uses) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), uses);
        if !matches!(&tokens[..index], [.., name, bang] if name.to_string() == "t" && bang.to_string() == "!")
        {
            continue;
        }
        let inside = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
        let named = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
        let (id, values) =
            (inside[0].trim_matches('"'), Names::from_iter(named.map(|three| three[1].clone())));
        assert_eq!(
            *uses.entry(id.to_owned()).or_insert(values.clone()),
            values,
            "{id} is used in two ways"
        );
    }
}

fn all_uses() -> Uses {
    let page = fs::read_to_string("index.html").unwrap();
    let in_page = page
        .split("data-message=\"")
        .skip(1)
        .map(|rest| rest[..rest.find('"').unwrap()].to_owned());
    let of_levels = levels::all()
        .flat_map(|level| ["level", "tip"].map(|kind| format!("{kind}-{}", level.slug)));
    let of_chapters = CHAPTERS
        .iter()
        .flat_map(|it| ["chapter", "idea"].map(|kind| format!("{kind}-{}", it.slug)));
    let plain = in_page.chain(of_levels).chain(of_chapters).chain(["language-name".to_owned()]);

    let mut uses = Uses::from_iter(plain.map(|id| (id, Names::new())));
    for file in
        WalkDir::new("src/web").into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        find_uses(fs::read_to_string(file.path()).unwrap().parse().unwrap(), &mut uses);
    }
    uses
}

#[test]
fn every_language_has_exactly_the_messages_that_the_page_uses() {
    let (uses, mut codes) = (all_uses(), Names::new());
    for file in fs::read_dir("static/languages").unwrap().map(|entry| entry.unwrap().path()) {
        let code = file.file_stem().unwrap().to_str().unwrap();
        assert_eq!(faults(code, &fs::read_to_string(&file).unwrap(), &uses), [""; 0], "{code}");
        codes.insert(code.to_owned());
    }
    assert!(["en", "it", "pl"].iter().all(|&code| codes.contains(code)));
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut uses = Uses::new();
    find_uses(r#"f(t!("coins", count = a.b(c, d)))"#.parse().unwrap(), &mut uses);
    let plural = |keys: &str| format!("coins = {{ $count ->\n [one] a\n {keys} b\n }}\n");
    for (text, expected) in [
        (plural("[few] c\n *[many]"), None),
        ("coins = { inner }\ninner = { $count }\n".into(), None),
        (plural("*[other]"), Some("plural")),
        (String::new(), Some("missing")),
        ("coins = { $count } { inner }\n".into(), Some("missing")),
        ("coins = { $count }\nspare = x\n".into(), Some("unused")),
        ("coins = { $number }\n".into(), Some("placeholders")),
        ("coins = many\n".into(), Some("placeholders")),
        ("coins = { $count }\ncoins = { $count }\n".into(), Some("twice")),
        ("coins = { $count\n".into(), Some("syntax")),
    ] {
        let faults = faults("pl", &text, &uses);
        let kinds = Vec::from_iter(faults.iter().map(|fault| fault.split(':').next().unwrap()));
        assert_eq!(kinds, Vec::from_iter(expected), "{text}");
    }
}
