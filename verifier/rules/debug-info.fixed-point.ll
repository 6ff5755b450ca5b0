!10 = !DIFixedPointType(encoding: DW_ATE_signed) ; error: debug-info.fixed-point, fix: signed => signed_fixed
!11 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, factor: 2) ; error: debug-info.fixed-point, fix: Rational => Binary
!12 = !DIFixedPointType(name: "c", encoding: DW_ATE_signed_fixed, kind: Binary, numerator: 1) ; error: debug-info.fixed-point, fix: Binary => Rational
!nodes = !{!10, !11, !12}
