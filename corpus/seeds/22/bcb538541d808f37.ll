; minimized, reaches 5e08e413 5e08e4d6 5e08e4dd 5e0a0886 5e0a08ac 5e0a08b8 5e0a08be 5e0a08fd 619374c1 619374db 61939538 61939558 61939838 61939d3b 61939d48
define i8 @f4() {
  %1 = call <16 x i8> @llvm.x86.avx512bf16.cvtne2ps2bf16.256()
  ret i8 0
}
declare i8 @llvm.riscv.sm3p1()
declare <16 x i8> @llvm.x86.avx512bf16.cvtne2ps2bf16.256()
