declare ptr @calloc(i64) allockind("alloc,zeroed") "alloc-family"="c"
declare ptr @malloc(i64)
declare ptr @a(i64) "alloc-variant-zeroed"="" ; error: attribute.zeroed-variant, fix: "" => "calloc"
declare ptr @b(i64) "alloc-variant-zeroed"="malloc" ; error: attribute.zeroed-variant, fix: "malloc" => "calloc"
declare ptr @c(i32) "alloc-variant-zeroed"="calloc" ; error: attribute.zeroed-variant, fix: i32 => i64
declare ptr @d(i64) "alloc-variant-zeroed"="calloc" "alloc-family"="rust" ; error: attribute.zeroed-variant, fix: "rust" => "c"
