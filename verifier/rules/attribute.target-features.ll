declare void @a() "target-features"="avx" ; error: attribute.target-features, fix: "avx => "+avx
declare void @b() "target-features"="+avx," ; error: attribute.target-features, fix: avx, => avx
