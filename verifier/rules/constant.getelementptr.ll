@g = global [4 x i8] zeroinitializer
@a = global ptr getelementptr inrange(4, 0) (i8, ptr @g, i32 1) ; error: constant.getelementptr, fix: (4, 0) => (0, 4)
@b = global ptr getelementptr (<vscale x 4 x i8>, ptr @g, i32 1) ; error: constant.getelementptr, fix: vscale x =>
