//! Finds the single conditions in Rust source: what `&&`, `||` and `!` join, and what an `if`, a guard, a predicate or
//! an `ensure!` or a `passes!` tests.

use std::ops::Range;

use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Token};

/// The methods whose last argument is a closure that returns a condition.
const PREDICATES: [&str; 8] = ["all", "any", "filter", "find", "is_none_or", "is_some_and", "position", "take_while"];

/// Where each condition of a file lies, in order.
pub(super) fn find(source: &str) -> syn::Result<Vec<Range<usize>>> {
    let mut finder = Finder(Vec::new());
    finder.visit_file(&syn::parse_file(source)?);
    finder.0.sort_by_key(|range| (range.start, range.end));
    finder.0.dedup();
    Ok(finder.0)
}

struct Finder(Vec<Range<usize>>);

impl Finder {
    fn condition(&mut self, expression: &Expr) {
        match expression {
            Expr::Binary(joined) if matches!(joined.op, BinOp::And(_) | BinOp::Or(_)) => {
                self.condition(&joined.left);
                self.condition(&joined.right);
            }
            Expr::Paren(inner) => self.condition(&inner.expr),
            Expr::Unary(negated) if matches!(*negated.expr, Expr::Paren(_)) => self.condition(&negated.expr),
            Expr::Let(_) | Expr::Lit(_) | Expr::Block(_) | Expr::Match(_) | Expr::If(_) => {}
            single => self.0.push(single.span().byte_range()),
        }
    }
}

impl<'a> Visit<'a> for Finder {
    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Binary(joined) if matches!(joined.op, BinOp::And(_) | BinOp::Or(_)) => self.condition(expression),
            Expr::If(branch) => self.condition(&branch.cond),
            Expr::MethodCall(call) if PREDICATES.iter().any(|name| call.method == name) => {
                if let Some(Expr::Closure(predicate)) = call.args.last() {
                    self.condition(&predicate.body);
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_arm(&mut self, arm: &'a syn::Arm) {
        arm.guard.iter().for_each(|(_, guard)| self.condition(guard));
        visit::visit_arm(self, arm);
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        let second_argument = |input: ParseStream| {
            let (_, _, second): (Expr, Token![,], Expr) = (input.parse()?, input.parse()?, input.parse()?);
            input.parse::<proc_macro2::TokenStream>().map(|_| second)
        };
        if let Ok(tested) = call.parse_body_with(second_argument)
            && (call.path.is_ident("ensure") || call.path.is_ident("passes"))
            && !matches!(tested, Expr::Lit(_))
        {
            self.condition(&tested);
            self.visit_expr(&tested);
        }
    }

    // Constants cannot call the switch, and an inner module holds tests.
    fn visit_item(&mut self, item: &'a syn::Item) {
        let is_constant = matches!(item, syn::Item::Fn(function) if function.sig.constness.is_some());
        if !is_constant && matches!(item, syn::Item::Fn(_) | syn::Item::Impl(_)) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        if method.sig.constness.is_none() {
            visit::visit_impl_item_fn(self, method);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_each_single_condition_once() {
        let source = "fn f() { if a && !(b || c()) && let Some(x) = y { ensure!(cx, x > 1, RULE @ x, \"é\"); }
            match z { 1 if d => list.any(|it| it.ok()), _ => passes!(cx, false, RULE) | passes!(cx, e(), RULE) } }";
        let found: Vec<&str> = super::find(source).unwrap().into_iter().map(|range| &source[range]).collect();
        assert_eq!(found, ["a", "b", "c()", "x > 1", "d", "it.ok()", "e()"]);
    }
}
