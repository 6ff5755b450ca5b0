; minimized, reaches 2f7cebe8
declare i8 @llvm.nvvm.fmax.ftz.xorsign.abs.bf16x2()
