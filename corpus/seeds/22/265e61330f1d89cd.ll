; minimized, reaches 602e2871 602e39eb
define dso_local void @"?pass@@YAXXZ"() local_unnamed_addr #0 {
  %0 = getelementptr inbounds <{ %struct.Guard, [3 x i8] , [3 x i8] , [3 x i8] , [3 x i8] , [3 x i8] , [3 x i8] , [3 x i8] , i8]                           }>
