declare ptr @a(i64) allocsize(1) ; error: attribute.allocsize, fix: (1) => (0)
declare ptr @b(i64, ptr) allocsize(0, 1) ; error: attribute.allocsize, fix: , ptr => , i64
