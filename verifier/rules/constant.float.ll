@tenth = global float 0.1 ; error: constant.float, fix: float => double
@one = global fp128 1.0 ; error: constant.float, fix: fp128 => half
