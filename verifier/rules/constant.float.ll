@tenth = global float 0.1 ; error: constant.float, mend: float => double
@one = global fp128 1.0 ; error: constant.float, mend: fp128 => half
