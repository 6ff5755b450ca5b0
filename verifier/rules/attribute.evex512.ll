; llvm: 21
target triple = "x86_64-unknown-linux-gnu"

declare void @f(<8 x i64>) "target-features"="+avx512f,-evex512" ; error: attribute.evex512, fix: 8 x => 4 x
