; minimized, reaches 330822ab
define <1025 x i8> @f0() {
  ret <1025 x i8> insertelement (<1025 x i8> insertelement (<1025 x i8> splat (i8 0), i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0
