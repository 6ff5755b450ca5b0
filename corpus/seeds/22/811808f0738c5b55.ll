; minimized, reaches 61651c68 61651c7a 61651d64
declare <16 x i65> @llvm.aarch64.neon.umull.v16i64(<16 x i32>, <16 x i32>)
