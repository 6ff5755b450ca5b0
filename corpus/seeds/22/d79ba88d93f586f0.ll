; reaches b9b35cef
!0 = !DISubprogram(spFlags: 0, thrownTypes: !GenericDINode(tag: ))
