"""Lesson 2: How safe is my 5?"""
