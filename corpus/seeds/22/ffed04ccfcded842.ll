; minimized, reaches 5e133090 5e1330d8
@g2 = global target("spirv.Image") zeroinitializer
