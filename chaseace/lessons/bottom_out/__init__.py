"""Lesson 13: Is Bottom Out fairer?"""
