declare void @a() "target-features"="avx" ; error: attribute.target-features, mend: "avx => "+avx
declare void @b() "target-features"="+avx," ; error: attribute.target-features, mend: avx, => avx
