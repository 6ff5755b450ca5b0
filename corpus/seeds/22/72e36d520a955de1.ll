; minimized, reaches 602e367f
define void ( i8 %"arg4\, i128 %arg5, <16 x i128> %arg6, i16 %arg7) {
define i128 @f10(i24 %arg11, target("
