//! What each file of a crate names, tests aside. A file goes by its module's path.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, UseTree, Visibility};

#[derive(Default)]
pub(super) struct Crate(BTreeMap<String, File>);

#[derive(Default)]
struct File {
    /// The module being visited, which may be an inline one.
    module: String,
    children: Vec<String>,
    defined: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, String>,
    globs: Vec<String>,
    used: Vec<String>,
    exported: Vec<String>,
    /// Names that stand alone, which matter only if a `use` brought them in.
    bare: BTreeSet<String>,
}

impl Crate {
    /// Follows the `mod` lines from lib.rs.
    pub(super) fn read(text_of: &dyn Fn(&str) -> Option<String>) -> Self {
        let (mut source, mut modules) = (Self::default(), vec!["crate".to_owned()]);
        while let Some(module) = modules.pop() {
            let path = module.strip_prefix("crate::").unwrap_or("lib").replace("::", "/");
            let text = text_of(&format!("{path}.rs")).or(text_of(&format!("{path}/mod.rs")));
            let tree = syn::parse_file(&text.unwrap()).unwrap();
            let mut file = File { module: module.clone(), ..File::default() };
            if !is_for_tests(&tree.attrs) {
                file.visit_file(&tree);
            }
            modules.extend(file.children.clone());
            source.0.insert(module, file);
        }
        source
    }

    /// Each file with every path in it, written out in full.
    pub(super) fn paths(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().flat_map(|(name, file)| {
            file.used.iter().chain(&file.exported).map(move |path| (&**name, file.in_full(path)))
        })
    }

    /// For each file, the other files that define what it uses.
    pub(super) fn imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let of = |(name, file): (&String, &File)| {
            let bare = file.bare.iter().filter(|name| file.aliases.contains_key(*name));
            let homes =
                file.used.iter().chain(bare).filter_map(|path| self.home(&file.in_full(path)));
            (name.clone(), homes.filter(|home| home != name).collect())
        };
        self.0.iter().map(of).collect()
    }

    /// The file that defines what a full path names. `None` for another crate's.
    fn home(&self, path: &str) -> Option<String> {
        let (mut module, mut name) = (path, "");
        while !self.0.contains_key(module) {
            (module, name) = module.rsplit_once("::")?;
        }
        let (file, rest) = (&self.0[module], &path[module.len()..]);
        // An inline module's `use super::name` leads back to its own file.
        if file.aliases.get(name).is_some_and(|alias| !path.starts_with(alias)) {
            return self.home(&file.in_full(&rest[2..]));
        }
        let mut globs = file.globs.iter().map(|glob| file.in_full(glob));
        let has_name =
            |glob: &String| self.0.get(glob).is_some_and(|file| file.defined.contains(name));
        globs.find(has_name).or(Some(module.to_owned()))
    }
}

impl File {
    fn in_full(&self, path: &str) -> String {
        let (first, rest) = path.split_at(path.find("::").unwrap_or(path.len()));
        let child = format!("{}::{first}", self.module);
        if self.children.contains(&child) && (!rest.is_empty() || !self.aliases.contains_key(first))
        {
            return child + rest;
        }
        match self.aliases.get(first) {
            Some(alias) if alias.split("::").next() != Some(first) => self.in_full(alias) + rest,
            Some(alias) if self.children.contains(&child) => format!("{}::{alias}", self.module),
            _ => path.to_owned(),
        }
    }

    /// Joins a path's names, with `self` and `super` spelled out.
    fn joined(&self, names: &[String]) -> String {
        let is_relative = names.first().is_some_and(|first| first == "self" || first == "super");
        let mut path: Vec<&str> = self.module.split("::").filter(|_| is_relative).collect();
        for name in names {
            match name.as_str() {
                "self" => {}
                "super" => drop(path.pop()),
                name => path.push(name),
            }
        }
        path.join("::")
    }

    fn note(&mut self, names: &[String]) {
        match names {
            [] => {}
            [name] => drop(self.bare.insert(name.clone())),
            _ => self.used.push(self.joined(names)),
        }
    }

    fn expand(&mut self, tree: &UseTree, before: &[String], is_export: bool) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        let (path, alias) = match tree {
            UseTree::Path(path) => return self.expand(&path.tree, &with(&path.ident), is_export),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.expand(tree, before, is_export));
            }
            UseTree::Glob(_) => (self.joined(before), None),
            UseTree::Rename(it) => (self.joined(&with(&it.ident)), Some(it.rename.to_string())),
            UseTree::Name(it) => {
                let path = self.joined(&with(&it.ident));
                let name = path.rsplit("::").next().map(String::from);
                (path, name)
            }
        };
        match alias {
            Some(alias) => drop(self.aliases.insert(alias, path.clone())),
            None => self.globs.push(path.clone()),
        }
        if is_export { &mut self.exported } else { &mut self.used }.push(path);
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Mod(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_for_tests(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let inner = format!("{}::{}", self.module, item.ident);
        self.children.extend(item.content.is_none().then(|| inner.clone()));
        let outer = std::mem::replace(&mut self.module, inner);
        visit::visit_item_mod(self, item);
        self.module = outer;
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.expand(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
    }

    /// `pub(in crate::x)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|part| part.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.used.extend(call.path.get_ident().map(ToString::to_string));
        visit::visit_macro(self, call);
        self.scan(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.scan(list.tokens.clone());
    }
}

impl File {
    /// Finds the paths in a macro or an attribute, which syn leaves as tokens.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut names, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if let TokenTree::Punct(mark) = &token
                && mark.as_char() == ':'
                && (colons == 1 || mark.spacing() == Spacing::Joint)
            {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.note(&std::mem::take(&mut names));
            }
            match token {
                TokenTree::Ident(name) => names.push(name.to_string()),
                TokenTree::Group(group) => self.scan(group.stream()),
                _ => {}
            }
        }
        self.note(&names);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list)
            if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}
