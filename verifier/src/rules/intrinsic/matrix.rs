//! The matrix intrinsics, which lay a matrix out in a flat vector.

use llvet_ir::facts::names;
use llvet_ir::{Feature, TypeId};

use super::Site;
use crate::analysis::Class;
use crate::context::Context;

rules! {
    ELEMENT "matrix.element": "The matrices of one operation hold one type of integer or floating-point number.";
    SHAPE "matrix.shape": "A vector has as many lanes as its matrix has rows times columns.";
    STRIDE "matrix.stride": "A stride is at most 64 bits wide, and at least the number of rows.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let args = site.args;
    // The matrix that the rows and columns describe, those two arguments, and the stride.
    let (matrix, rows, columns, stride) = match site.name {
        names::MATRIX_MULTIPLY => (site.result, 2, 4, None),
        names::MATRIX_TRANSPOSE => (site.result, 1, 2, None),
        names::MATRIX_COLUMN_MAJOR_LOAD => (site.result, 3, 4, Some(1)),
        names::MATRIX_COLUMN_MAJOR_STORE => (args[0].ty, 4, 5, Some(2)),
        _ => return,
    };
    let element = cx.scalar_type(matrix);
    site.needs(
        cx,
        ELEMENT,
        matches!(cx.class(element), Some(Class::Int | Class::Float)),
        "integers or floating-point numbers",
    );
    has_shape(cx, site, matrix, rows, columns);
    if site.name == names::MATRIX_MULTIPLY {
        site.needs(
            cx,
            ELEMENT,
            args[..2].iter().all(|factor| cx.scalar_type(factor.ty) == element),
            "one element type throughout",
        );
        if cx.has(Feature::MatrixFactorCheck) {
            has_shape(cx, site, args[0].ty, 2, 3);
            has_shape(cx, site, args[1].ty, 3, 4);
        }
    }
    if let Some((stride, bytes)) = stride.and_then(|stride| Some((stride, cx.low_word(args[stride].value)?))) {
        site.argument_is(
            cx,
            stride,
            STRIDE.with(Feature::MatrixStrideCheck),
            cx.scalar_bits(args[stride].ty) <= 64,
            "at most 64 bits wide",
        );
        site.argument_is(cx, stride, STRIDE, Some(bytes) >= site.call.constant(rows), "at least the number of rows");
    }
}

fn has_shape(cx: &Context<'_>, site: &Site<'_>, matrix: TypeId, rows: usize, columns: usize) {
    let (Some(rows), Some(columns), Some(lanes)) =
        (site.call.constant(rows), site.call.constant(columns), cx.lanes(matrix))
    else {
        return;
    };
    let fits = rows.checked_mul(columns) == Some(lanes.count.into());
    ensure!(cx, fits, SHAPE @ site.call.callee, "{} is not a matrix of {rows} by {columns}", matrix);
}
