!10 = !DISubrange(count: 4, upperBound: 3) ; error: debug-info.subrange, fix: count: 4, =>
!11 = !DISubrange(count: i64 -2) ; error: debug-info.subrange, fix: -2 => -1
!12 = !DIGenericSubrange(count: 4, upperBound: 3, lowerBound: 0, stride: 1) ; error: debug-info.subrange, fix: count: 4, =>
!13 = !DIGenericSubrange(count: 4, stride: 1) ; error: debug-info.subrange, fix: 4, => 4, lowerBound: 0,
!14 = !DIGenericSubrange(count: 4, lowerBound: 0) ; error: debug-info.subrange, fix: 4, => 4, stride: 1,
!nodes = !{!10, !11, !12, !13, !14}
