declare void @a() vscale_range(0, 4) ; error: attribute.vscale-range, fix: (0 => (1
declare void @b() vscale_range(8, 4) ; error: attribute.vscale-range, fix: (8 => (4
declare void @c() vscale_range(3, 4) ; error: attribute.vscale-range, fix: (3 => (2
declare void @d() vscale_range(2, 3) ; error: attribute.vscale-range, fix: 3) => 4)
