; minimized, reaches 330942d3
!9 = !DISubprogram( scope: !10, scope:
